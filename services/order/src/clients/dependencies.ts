import type { Dependency, HttpDependency } from '@backstitch/resilience';
import type { Service } from '@backstitch/runtime';
import { type MonitoredDependency, registerDependency, registerHttpDependency } from '@backstitch/saga';
import { config, mailerConfig } from '../config.ts';
import { createMailerClient, mailerProbe, type SendMail } from './mailer.ts';
import { productProbe } from './product.ts';
import { createSmtpMailer } from './smtp-mailer.ts';

/** Puts Product behind its own circuit breaker and bulkhead. */
export function registerProduct(service: Service): MonitoredDependency<HttpDependency> {
  const { PRODUCT_URL: url, PRODUCT_POLICY: policy } = config;
  return registerHttpDependency(service, { name: 'product', url, policy, probe: productProbe });
}

/** Puts the configured mailer behind its own circuit breaker and bulkhead: the SMTP server, or else the simulated one. */
export function registerMailer(service: Service): MonitoredDependency<Dependency> & { sendMail: SendMail } {
  const policy = mailerConfig.MAILER_POLICY;
  if ('SMTP_URL' in mailerConfig) {
    const { SMTP_URL: url, MAIL_FROM: from, CURRENCY: currency } = mailerConfig;
    return registerDependency(service, (onEvent) =>
      createSmtpMailer({ url, from, currency, policy, onEvent }),
    );
  }
  const url = mailerConfig.MAILER_URL;
  const mailer = registerHttpDependency(service, { name: 'mailer', url, policy, probe: mailerProbe });
  return { ...mailer, sendMail: createMailerClient(mailer) };
}
