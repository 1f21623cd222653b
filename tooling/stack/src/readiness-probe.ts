import { createOperatorHeaders } from './supervisor/client.ts';

/** Returns whether `GET /readyz` at `origin` succeeds within 3 s. */
export async function isServiceReady(origin: string, adminToken?: string): Promise<boolean> {
  try {
    const headers = createOperatorHeaders(adminToken);
    const response = await fetch(`${origin}/readyz`, { headers, signal: AbortSignal.timeout(3_000) });
    await response.bytes();
    return response.ok;
  } catch {
    return false;
  }
}
