FROM grafana/grafana:13.3.2
COPY --chown=472:0 datasources.yml /etc/grafana/provisioning/datasources/backstitch.yml
COPY --chown=472:0 dashboards.yml /etc/grafana/provisioning/dashboards/backstitch.yml
COPY --chown=472:0 sagas.json /etc/grafana/dashboards/
