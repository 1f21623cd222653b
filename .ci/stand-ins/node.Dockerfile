# Stands in for node:26-slim.
FROM stand-in-base
RUN micromamba create --yes --prefix /usr/local/node --channel conda-forge nodejs=26 \
  && micromamba clean --all --force-pkgs-dirs --yes \
  && useradd --uid 1000 --create-home node
ENV PATH=/usr/local/node/bin:$PATH NODE_EXTRA_CA_CERTS=/etc/ssl/certs/ca-certificates.crt
