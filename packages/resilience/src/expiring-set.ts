/** A set whose members expire `ttlMs` after they were last added. Expired ones are removed on use, so no timer runs. */
export class ExpiringSet {
  readonly #ttlMs: number;
  /** In order of expiry. */
  readonly #expiryMsByMember = new Map<string, number>();

  constructor(ttlMs: number) {
    this.#ttlMs = ttlMs;
  }

  /** Undefined is never a member. */
  has(member: string | undefined, nowMs: number): boolean {
    return member !== undefined && (this.#expiryMsByMember.get(member) ?? nowMs) > nowMs;
  }

  add(member: string | undefined, nowMs: number): void {
    if (member === undefined) return;
    for (const [oldest, expiryMs] of this.#expiryMsByMember) {
      if (expiryMs > nowMs) break;
      this.#expiryMsByMember.delete(oldest);
    }
    this.#expiryMsByMember.delete(member);
    this.#expiryMsByMember.set(member, nowMs + this.#ttlMs);
  }
}
