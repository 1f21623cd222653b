# Stands in for postgres:18, with the same user, directories and stop signal. Our image replaces its entry point.
FROM stand-in-base
RUN micromamba create --yes --prefix /opt/postgres --channel conda-forge postgresql=18 \
  && micromamba clean --all --force-pkgs-dirs --yes \
  && useradd --system --uid 999 postgres \
  && install -d -o postgres /var/lib/postgresql
ENV PATH=/opt/postgres/bin:$PATH PGDATA=/var/lib/postgresql/18/docker
VOLUME /var/lib/postgresql
STOPSIGNAL SIGINT
