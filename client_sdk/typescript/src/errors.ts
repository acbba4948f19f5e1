/** The base of every error that roomlight throws on purpose. The message names the cause. */
export class RoomlightError extends Error {
  override name = "RoomlightError";
}

/** A frame or an option is not usable. Sending it again will not help. */
export class InputError extends RoomlightError {
  override name = "InputError";
}

/** The key or token is missing, wrong or expired, or may not do this. */
export class AccessError extends InputError {
  override name = "AccessError";
}

/** The session, the room or its estimate does not exist, or has expired. */
export class NotFoundError extends RoomlightError {
  override name = "NotFoundError";
}

/** The session or the room was deleted on purpose. Unlike an expired one, it is not made again. */
export class DeletedError extends NotFoundError {
  override name = "DeletedError";
}

/** The server cannot answer now. Trying again later may help. */
export class UnavailableError extends RoomlightError {
  override name = "UnavailableError";
  /** The seconds that the server asks for, if it does. */
  retryAfter?: number;
}

/** The key or the user is past its rate, or its number of sessions. */
export class QuotaError extends UnavailableError {
  override name = "QuotaError";
}

export function forStatus(status: number, message: string, retryAfter?: number): RoomlightError {
  if ([408, 429, 502, 503, 504].includes(status))
    return Object.assign(new (status === 429 ? QuotaError : UnavailableError)(message), { retryAfter });
  if (status === 401) return new AccessError(message);
  if (status === 404) return new NotFoundError(message);
  if (status === 410) return new DeletedError(message);
  return status < 500 ? new InputError(message) : new RoomlightError(message);
}

export function within(field: string, value: number, low: number, high: number): number {
  if (!(value >= low && value <= high)) throw new InputError(`${field} must be from ${low} to ${high}, not ${value}`);
  return value;
}

export function numbers(field: string, values: ArrayLike<number>, count: number): number[] {
  const list = Array.from(values);
  if (list.length !== count || !list.every(Number.isFinite)) {
    throw new InputError(`${field} must hold ${count} finite numbers`);
  }
  return list;
}
