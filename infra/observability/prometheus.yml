global:
  scrape_interval: 5s
  scrape_timeout: 5s
  evaluation_interval: 5s

rule_files: [objectives.yml, alerts.yml]

scrape_configs:
  - job_name: backstitch
    authorization: { credentials_file: admin-token }
    static_configs:
      - targets: ["order:3051", "product:3052", "payment:3053"]
