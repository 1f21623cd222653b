FROM prom/prometheus:v3.17.0
COPY --chown=nobody:0 prometheus.yml objectives.yml alerts.yml /etc/backstitch/
# Prometheus reads a bearer token from a file, but not from a variable.
ENTRYPOINT ["sh", "-c", "printf %s \"${ADMIN_TOKEN:-unset}\" >/etc/backstitch/admin-token && exec prometheus \"$@\"", "sh"]
# The default retention of 15 days is shorter than the 30 days of an error budget.
CMD ["--config.file=/etc/backstitch/prometheus.yml", "--storage.tsdb.path=/prometheus", "--storage.tsdb.retention.time=35d"]
