import { formatMoney } from '@backstitch/contracts/format';
import { createContext, use } from 'react';

/** Apart from `LiveContext`, so that a long list of prices is not rendered again for each frame. */
export const CurrencyContext = createContext('usd');

export const useCurrency = (): string => use(CurrencyContext);

/** Returns a function that formats an amount in the configured currency. */
export function useMoneyFormat(): (cents: number) => string {
  const currency = useCurrency();
  return (cents) => formatMoney(cents, currency);
}
