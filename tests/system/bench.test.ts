import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { runQuery } from '@backstitch/chaos/sql';
import { startStack } from '@backstitch/stack';
import { repositoryRoot } from '@backstitch/stack/native/layout';
import { describe, expect, it, onTestFinished } from 'vitest';
import { auditPeer } from '../../tooling/bench/src/systems/peer-audit.ts';
import { cliPath } from './saga-command.ts';

describe.runIf(process.platform === 'linux')('the benchmark', () => {
  it('measures, audits and plots a system', async () => {
    const outputDirectory = mkdtempSync(join(tmpdir(), 'backstitch-plot-'));
    onTestFinished(() => rmSync(outputDirectory, { recursive: true }));
    const plotFile = join(outputDirectory, 'plot.svg');
    const options = ['--only', 'limit', '--seconds', '2', '--in-flight', '8', '--json', '--plot', plotFile];

    const { stdout, stderr } = await promisify(execFile)(process.execPath, [cliPath, 'bench', ...options]);

    const [limit] = JSON.parse(stdout).systems;
    expect(limit.name).toBe('limit');
    for (const name of ['sagasPerSecond', 'cpuMsPerSaga', 'p50Ms', 'p99Ms', 'pssMiB'])
      expect(limit[name], name).toBeGreaterThan(0);
    expect(Object.keys(limit.cpuMsPerSagaByPart)).toEqual(
      expect.arrayContaining(['shop', 'providers', 'postgres (shop)']),
    );
    expect(stderr).toMatch(/Audited \d+ orders: pass/);
    expect(readFileSync(plotFile, 'utf8')).toContain('>limit<');
  });

  it("fails a peer's run until its orders, stock, charges and mails are all consistent", async () => {
    const stack = await startStack({ parts: ['postgres', 'providers'] });
    onTestFinished(() => stack.stop());
    const [shopUrl, ledgerUrl, id] = [
      await stack.createDatabase('shop'),
      stack.getDatabaseUrl('providers'),
      randomUUID(),
    ];
    const runAudit = (accepted = 1) => auditPeer(shopUrl, ledgerUrl, { accepted, unanswered: 0 });
    await runQuery(shopUrl, readFileSync(join(repositoryRoot, 'tooling/bench/src/shop/schema.sql'), 'utf8'));
    await runQuery(shopUrl, `INSERT INTO products VALUES ('MUG', 100, 5, 5)`);
    await runQuery(
      shopUrl,
      `INSERT INTO orders VALUES ($1, '', '[{"sku": "MUG", "quantity": 2}]', 200, 'PENDING')`,
      [id],
    );

    await expect(runAudit()).rejects.toThrow('1 orders are not final');
    await runQuery(shopUrl, `UPDATE orders SET status = 'COMPLETED'`);
    await expect(runAudit()).rejects.toThrow('stock of 1 SKUs');
    await runQuery(shopUrl, 'UPDATE products SET available = 3, sold = 2');
    await runQuery(ledgerUrl, `INSERT INTO charges VALUES ('key', $1, 'captured', 199)`, [id]);
    await expect(runAudit()).rejects.toThrow('the charges');
    await runQuery(ledgerUrl, 'UPDATE charges SET "amountCents" = 200');
    await expect(runAudit()).rejects.toThrow('the mails');
    await runQuery(ledgerUrl, `INSERT INTO mails VALUES ('key', $1, false)`, [id]);
    await expect(runAudit(2)).rejects.toThrow('2 orders got a 202');
    await expect(runAudit()).resolves.toBe(1);
  });
});
