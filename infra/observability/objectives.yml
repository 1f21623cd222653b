# The service level objectives of docs/objectives.md. The burn-rate alerts are in alerts.yml.
groups:
  # Each sample of the events and of the downtime covers one interval, so a sum over time is a total.
  # If you change the interval, change each factor 10 with it.
  - name: objectives
    interval: 10s
    rules:
      - record: backstitch:slo_target
        labels: { slo: acceptance }
        expr: vector(0.999)
      - record: backstitch:slo_target
        labels: { slo: completion }
        expr: vector(0.995)

      - record: backstitch:slo_bad_events
        labels: { slo: acceptance }
        expr: 10 * sum(rate(backstitch_order_requests_total{result!="accepted"}[1m])) or vector(0)
      - record: backstitch:slo_events
        labels: { slo: acceptance }
        expr: 10 * sum(rate(backstitch_order_requests_total[1m])) or vector(0)

      # A stuck order counts when it becomes overdue. When it gets its result, the gauge falls and the counter
      # rises, so it does not count again.
      - record: backstitch:slo_bad_events
        labels: { slo: completion }
        expr: |
          10 * clamp_min(
            sum(rate(backstitch_order_results_total{result!="on_time"}[1m])) + max(delta(backstitch_orders_overdue[1m])) / 60,
            0
          ) or vector(0)
      - record: backstitch:slo_events
        labels: { slo: completion }
        expr: |
          sum(backstitch:slo_bad_events{slo="completion"})
            + (10 * sum(rate(backstitch_order_results_total{result="on_time"}[1m])) or vector(0))

      # An Order that is down counts no failure. The gauge is absent unless a replica answers and can read its database.
      - record: backstitch:order_downtime_seconds
        expr: 10 * absent(backstitch_orders_overdue) or vector(0)

      # The error ratio is 1 - (the ratio of good events) * (the ratio of uptime).
      - record: backstitch:slo_error_ratio
        labels: { window: 5m }
        expr: |
          1 - (1 - sum_over_time(backstitch:slo_bad_events[5m]) / clamp_min(sum_over_time(backstitch:slo_events[5m]), 1))
            * on () group_left () (1 - sum_over_time(backstitch:order_downtime_seconds[5m]) / 300)
      - record: backstitch:slo_error_ratio
        labels: { window: 30m }
        expr: |
          1 - (1 - sum_over_time(backstitch:slo_bad_events[30m]) / clamp_min(sum_over_time(backstitch:slo_events[30m]), 1))
            * on () group_left () (1 - sum_over_time(backstitch:order_downtime_seconds[30m]) / 1800)
      - record: backstitch:slo_error_ratio
        labels: { window: 1h }
        expr: |
          1 - (1 - sum_over_time(backstitch:slo_bad_events[1h]) / clamp_min(sum_over_time(backstitch:slo_events[1h]), 1))
            * on () group_left () (1 - sum_over_time(backstitch:order_downtime_seconds[1h]) / 3600)
      - record: backstitch:slo_error_ratio
        labels: { window: 6h }
        expr: |
          1 - (1 - sum_over_time(backstitch:slo_bad_events[6h]) / clamp_min(sum_over_time(backstitch:slo_events[6h]), 1))
            * on () group_left () (1 - sum_over_time(backstitch:order_downtime_seconds[6h]) / 21600)

      - record: backstitch:slo_burn_rate
        expr: backstitch:slo_error_ratio / on (slo) group_left () (1 - backstitch:slo_target)

  - name: objectives over long windows
    interval: 1m
    rules:
      - record: backstitch:slo_error_ratio
        labels: { window: 3d }
        expr: |
          1 - (1 - sum_over_time(backstitch:slo_bad_events[3d]) / clamp_min(sum_over_time(backstitch:slo_events[3d]), 1))
            * on () group_left () (1 - sum_over_time(backstitch:order_downtime_seconds[3d]) / 259200)
      - record: backstitch:slo_error_ratio
        labels: { window: 30d }
        expr: |
          1 - (1 - sum_over_time(backstitch:slo_bad_events[30d]) / clamp_min(sum_over_time(backstitch:slo_events[30d]), 1))
            * on () group_left () (1 - sum_over_time(backstitch:order_downtime_seconds[30d]) / 2592000)
