# Each alert has an entry of the same name in docs/runbook.md. An open breaker or a retry is normal
# fault handling, and has no alert. These alerts fire when customers are affected, or when recovery fails.
groups:
  - name: customer impact
    rules:
      # The long window of each pair shows that the loss matters, and the short one that it continues.
      - alert: ErrorBudgetBurnsFast
        expr: |
          max by (slo) (
            backstitch:slo_burn_rate{window="1h"} > 14.4 and on (slo) backstitch:slo_burn_rate{window="5m"} > 14.4
            or
            backstitch:slo_burn_rate{window="6h"} > 6 and on (slo) backstitch:slo_burn_rate{window="30m"} > 6
          )
        for: 1m
        labels: { severity: page }
        annotations:
          summary: The {{ $labels.slo }} objective would use up its error budget within five days
          runbook: docs/runbook.md#errorbudgetburnsfast
      - alert: ErrorBudgetBurnsSlowly
        expr: |
          max by (slo) (
            backstitch:slo_burn_rate{window="3d"} > 1 and on (slo) backstitch:slo_burn_rate{window="6h"} > 1
          )
        for: 1h
        labels: { severity: ticket }
        annotations:
          summary: The {{ $labels.slo }} objective would use up its error budget within 30 days
          runbook: docs/runbook.md#errorbudgetburnsslowly
      - alert: OrdersAreSlow
        expr: histogram_quantile(0.9, sum by (le) (rate(backstitch_saga_duration_seconds_bucket[5m]))) > 5
        for: 5m
        labels: { severity: ticket }
        annotations:
          summary: The 90th percentile of the saga duration exceeds 5 seconds
          runbook: docs/runbook.md#ordersareslow

  - name: failure to recover
    rules:
      - alert: OrdersNeedAttention
        expr: max(backstitch_orders_unfinished{status="needs_attention"}) > 0
        for: 5m
        labels: { severity: page }
        annotations:
          summary: Orders have been waiting for a refund, a release or a mail for minutes
          runbook: docs/runbook.md#ordersneedattention
      - alert: ReplicaIsDown
        expr: up{job="backstitch"} == 0
        for: 2m
        labels: { severity: page }
        annotations:
          summary: "{{ $labels.instance }} is unreachable"
          runbook: docs/runbook.md#replicaisdown
      - alert: ReplicaIsCutOff
        expr: backstitch_ready == 0
        for: 2m
        labels: { severity: page }
        annotations:
          summary: "{{ $labels.service }} fails its {{ $labels.check }} readiness check"
          runbook: docs/runbook.md#replicaiscutoff
      - alert: BreakerStaysOpen
        expr: avg_over_time(backstitch_breaker_state{state="closed"}[5m]) < 0.2
        for: 2m
        labels: { severity: ticket }
        annotations:
          summary: "The {{ $labels.dependency }} breaker of {{ $labels.service }} was closed for under 20% of the last 5 minutes"
          runbook: docs/runbook.md#breakerstaysopen
      - alert: EventsPileUp
        expr: |
          max by (service) (backstitch_consumer_lag) > 1000
            or max by (service) (backstitch_backlog{queue="outbox"}) > 1000
        for: 5m
        labels: { severity: ticket }
        annotations:
          summary: "{{ $labels.service }} has a consumer lag or an outbox of more than 1,000 events"
          runbook: docs/runbook.md#eventspileup
      - alert: DeadLettersStay
        expr: max by (service) (backstitch_backlog{queue="dead_letters"}) > 0
        for: 10m
        labels: { severity: ticket }
        annotations:
          summary: "{{ $labels.service }} has had dead letters for 10 minutes"
          runbook: docs/runbook.md#deadlettersstay
