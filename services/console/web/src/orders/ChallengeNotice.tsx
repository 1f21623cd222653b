import { useQuery } from '@tanstack/react-query';
import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { client } from '../data/api.ts';
import { useLive } from '../data/live.ts';
import { ActionButton } from '../ui/Button.tsx';
import { Notice } from '../ui/Layout.tsx';

/** Shows that the charge of the order waits for 3-D Secure. The simulator's challenge can be answered here. */
export function ChallengeNotice({ orderId }: { orderId: string }): ReactNode {
  const { gateway } = useLive().health;
  const { data: payment } = useQuery({
    queryKey: ['payment', orderId],
    queryFn: () => client.getPayment(orderId),
    enabled: gateway?.kind === 'stripe',
    refetchInterval: 1_000,
  });
  if (payment?.pendingAction !== 'authentication') return null;
  return (
    <Notice tone="warn">
      <div className="row">
        The bank asks the customer to authenticate with 3-D Secure.
        {gateway?.isSimulated && (
          <>
            <ActionButton
              variant="primary"
              icon={ShieldCheck}
              run={() => client.completeChallenge(orderId, 'succeeded')}
            >
              Pass the challenge
            </ActionButton>
            <ActionButton run={() => client.completeChallenge(orderId, 'failed')}>Fail it</ActionButton>
          </>
        )}
      </div>
    </Notice>
  );
}
