/** One short synthesised sound. Times are in seconds, pitches in hertz. */
export interface Tone {
  readonly pitch: number;
  /** The pitch to glide to. */
  readonly to?: number;
  readonly length: number;
  readonly delay?: number;
  /** `noise` is a hiss, filtered around the pitch. */
  readonly wave?: 'sine' | 'square' | 'sawtooth' | 'triangle' | 'noise';
  /** From 0 to 1. */
  readonly volume?: number;
}
