apiVersion: 1
providers:
  - name: Backstitch
    type: file
    options: { path: /etc/grafana/dashboards }
