/** The failure of the check named `check` on `subject`, which is an order's id or a SKU. */
export class ViolationError extends Error {
  readonly check: string;

  constructor(check: string, subject: string | undefined, detail: string) {
    super(`${check}: ${subject} ${detail}`);
    this.check = check;
  }
}
