# Stands in for prom/prometheus, with the same user and volume. conda-forge has only Prometheus 2.
FROM stand-in-base
RUN micromamba create --yes --prefix /opt/prometheus --channel conda-forge prometheus \
  && micromamba clean --all --force-pkgs-dirs --yes \
  && install -d -o nobody /prometheus
ENV PATH=/opt/prometheus/bin:$PATH
USER nobody
VOLUME /prometheus
WORKDIR /prometheus
