# For `promtool test rules`. Each series has one sample every 10 seconds, so 360 samples are an hour.
rule_files: [../../infra/observability/objectives.yml, ../../infra/observability/alerts.yml]
evaluation_interval: 10s

tests:
  - name: declined cards, missing stock, blocked calls and fallbacks spend no budget
    interval: 10s
    input_series:
      - &accepted { series: 'backstitch_order_requests_total{result="accepted"}', values: 0+1000x620 }
      - &noneShed { series: 'backstitch_order_requests_total{result="shed"}', values: 0x620 }
      - &onTime { series: 'backstitch_order_results_total{result="on_time"}', values: 0+1000x620 }
      - &noneExpired { series: 'backstitch_order_results_total{result="expired"}', values: 0x620 }
      - &noneOverdue { series: backstitch_orders_overdue, values: 0x620 }
      - { series: 'backstitch_sagas_total{outcome="canceled", reason="payment_declined"}', values: 0+500x60 }
      - { series: 'backstitch_sagas_total{outcome="canceled", reason="out_of_stock"}', values: 0+500x60 }
      - { series: backstitch_calls_blocked_total, values: 0+1000x60 }
      - { series: backstitch_fallbacks_total, values: 0+1000x60 }
    promql_expr_test:
      - &noBurn
        expr: count(backstitch:slo_burn_rate == 0)
        eval_time: 10m
        exp_samples: [{ labels: "{}", value: 12 }]

  - name: a shop without orders spends no budget
    interval: 10s
    input_series: [*noneShed, *noneExpired, *noneOverdue]
    promql_expr_test: [*noBurn]

  - name: an outage of the gateway pages within minutes, and the page ends although the budget is spent
    interval: 10s
    input_series:
      - *accepted
      - *noneShed
      - *noneOverdue
      # Every order expires from minute 60 to minute 70.
      - {
          series: 'backstitch_order_results_total{result="on_time"}',
          values: 0+1000x360 360000x59 361000+1000x200,
        }
      - { series: 'backstitch_order_results_total{result="expired"}', values: 0x360 1000+1000x59 60000x200 }
    alert_rule_test:
      - { alertname: ErrorBudgetBurnsFast, eval_time: 61m }
      - alertname: ErrorBudgetBurnsFast
        eval_time: 65m
        exp_alerts:
          - &completionPage
            exp_labels: { slo: completion, severity: page }
            exp_annotations:
              summary: The completion objective would use up its error budget within five days
              runbook: docs/runbook.md#errorbudgetburnsfast
      - { alertname: ErrorBudgetBurnsFast, eval_time: 102m }
    promql_expr_test:
      - expr: round(backstitch:slo_error_ratio{window="30d", slo="completion"}, 0.01)
        eval_time: 100m
        exp_samples: [{ labels: '{slo="completion", window="30d"}', value: 0.1 }]

  - name: stuck orders page before they finish, and count once
    interval: 10s
    input_series:
      - *accepted
      - *noneShed
      - *onTime
      - *noneExpired
      # 6,000 orders become overdue from minute 5 to minute 10, and finish at minute 20.
      - { series: 'backstitch_orders_overdue{instance="a"}', values: &overdue 0x30 200+200x29 6000x59 0x100 }
      - { series: 'backstitch_orders_overdue{instance="b"}', values: *overdue }
      - { series: 'backstitch_order_results_total{result="late"}', values: 0x120 6000x100 }
    alert_rule_test:
      - { alertname: ErrorBudgetBurnsFast, eval_time: 10m, exp_alerts: [*completionPage] }
    promql_expr_test:
      - expr: round(sum_over_time(backstitch:slo_bad_events{slo="completion"}[1h]))
        eval_time: 30m
        exp_samples: [{ labels: '{slo="completion"}', value: 6000 }]

  - name: an Order that is down spends both budgets, although it counts no failure
    interval: 10s
    input_series:
      - { series: 'backstitch_order_requests_total{result="accepted"}', values: 0+1000x60 stale }
      - { series: backstitch_orders_overdue, values: 0x60 stale }
    alert_rule_test:
      - { alertname: ErrorBudgetBurnsFast, eval_time: 10m }
      - alertname: ErrorBudgetBurnsFast
        eval_time: 13m
        exp_alerts:
          - &acceptancePage
            exp_labels: { slo: acceptance, severity: page }
            exp_annotations:
              summary: The acceptance objective would use up its error budget within five days
              runbook: docs/runbook.md#errorbudgetburnsfast
      - { alertname: ErrorBudgetBurnsFast, eval_time: 16m, exp_alerts: [*acceptancePage, *completionPage] }
    promql_expr_test:
      # 99.9% allows 43.2 minutes in 30 days.
      - expr: round(backstitch:slo_burn_rate{window="30d", slo="acceptance"} * 43.2)
        eval_time: 20m
        exp_samples: [{ labels: '{slo="acceptance", window="30d"}', value: 10 }]

  - name: a restart of 30 seconds and the loss of one replica do not page
    interval: 10s
    input_series:
      - {
          series: 'backstitch_order_requests_total{result="accepted"}',
          values: 0+1000x30 stale _x2 0+1000x60,
        }
      - { series: 'backstitch_orders_overdue{instance="a"}', values: 0x30 stale _x2 0x60 }
      - { series: 'backstitch_orders_overdue{instance="b"}', values: 0x10 stale }
    promql_expr_test:
      - expr: count_over_time(ALERTS[15m])
        eval_time: 15m
      - expr: sum_over_time(backstitch:order_downtime_seconds[1h])
        eval_time: 15m
        exp_samples: [{ labels: "{}", value: 30 }]

  - name: shed and failed requests page together
    interval: 10s
    input_series:
      - *accepted
      - *noneOverdue
      - { series: 'backstitch_order_requests_total{result="shed"}', values: 0+4x60 }
      - { series: 'backstitch_order_requests_total{result="failed"}', values: 0+4x60 }
    alert_rule_test:
      - { alertname: ErrorBudgetBurnsFast, eval_time: 5m, exp_alerts: [*acceptancePage] }

  - name: twice the allowed errors open a ticket, and do not page
    interval: 10s
    input_series:
      - *accepted
      - *noneOverdue
      - { series: 'backstitch_order_requests_total{result="shed"}', values: 0+2x620 }
    alert_rule_test:
      - { alertname: ErrorBudgetBurnsFast, eval_time: 65m }
      - alertname: ErrorBudgetBurnsSlowly
        eval_time: 65m
        exp_alerts:
          - exp_labels: { slo: acceptance, severity: ticket }
            exp_annotations:
              summary: The acceptance objective would use up its error budget within 30 days
              runbook: docs/runbook.md#errorbudgetburnsslowly
