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

const tune = (pitches: number[], beat: number): Tone[] =>
  pitches.map((pitch, i) => ({ pitch, length: 0.4, delay: 0.35 + i * beat, wave: 'triangle' }));

export const WIN_TUNE = tune([523, 659, 784, 1047, 1319], 0.09);
export const LOSS_TUNE = tune([330, 262, 196], 0.17);

function createSource(
  audio: AudioContext,
  { wave = 'sine', length }: Tone,
): { source: AudioScheduledSourceNode; output: OscillatorNode | BiquadFilterNode } {
  if (wave !== 'noise') {
    const source = new OscillatorNode(audio, { type: wave });
    return { source, output: source };
  }
  const buffer = audio.createBuffer(1, audio.sampleRate * length, audio.sampleRate);
  buffer.getChannelData(0).forEach((_, i, samples) => (samples[i] = Math.random() * 2 - 1));
  const source = new AudioBufferSourceNode(audio, { buffer });
  const output = new BiquadFilterNode(audio, { type: 'bandpass' });
  source.connect(output);
  return { source, output };
}

/** Plays tones. It opens no audio before the first one. */
export class Speaker {
  #audio?: AudioContext;

  play(tones: readonly Tone[]): void {
    // Browsers hold back audio until the reader has touched the page, and would then play it all.
    if (!globalThis.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
    const audio = (this.#audio ??= new AudioContext());
    // After a lock or a call, iOS has a state of its own, `interrupted`.
    if (audio.state !== 'running') void audio.resume().catch(() => {});

    for (const tone of tones) {
      const { pitch, to = pitch, length, delay = 0, volume = 0.5 } = tone;
      const start = audio.currentTime + delay;
      const end = start + length;
      const { source, output } = createSource(audio, tone);
      const envelope = new GainNode(audio, { gain: 0 });
      output.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to, end);
      envelope.gain
        .setValueAtTime(0, start)
        .linearRampToValueAtTime(volume * 0.3, start + 0.005)
        .exponentialRampToValueAtTime(0.001, end);
      output.connect(envelope).connect(audio.destination);
      source.start(start);
      source.stop(end);
    }
  }

  close(): void {
    void this.#audio?.close();
    this.#audio = undefined;
  }
}
