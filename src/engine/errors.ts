export type ErrorCode = 'setting' | 'layout' | 'record' | 'move' | 'limit' | 'network' | 'storage';

/** Bad input or a fault, with a message that names the cause. */
export class GameError extends Error {
  override readonly name = 'GameError';

  readonly code: ErrorCode;

  /** With a message alone, it is a fault in a layout. */
  constructor(message: string);
  constructor(code: ErrorCode, message: string, attribute?: string | null);
  constructor(
    code: string,
    message?: string,
    /** The attribute that holds the bad value, if one does. */
    readonly attribute: string | null = null,
  ) {
    super(message ?? code);
    this.code = message === undefined ? 'layout' : (code as ErrorCode);
  }
}

/** Someone's text in quotation marks, cut to a length that fits a message. */
export function quote(value: unknown): string {
  const text = String(value);
  return `"${text.length > 40 ? `${text.slice(0, 40)}...` : text}"`;
}

/** An error that names an attribute and quotes its value, and then says what is wrong in it. */
export function attributeError(
  code: ErrorCode,
  name: string,
  value: unknown,
  problem: string,
): GameError {
  return new GameError(code, `${name}=${quote(value)}: ${problem}`, name);
}

/** An error in layout text. Rows and columns in the message count from 1. */
export function layoutError(problem: string): GameError {
  return new GameError('layout', problem, 'layout');
}
