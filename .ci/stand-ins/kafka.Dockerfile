# Stands in for apache/kafka: Apache's own jars, set up by the same class as in that image.
FROM stand-in-base
RUN micromamba create --yes --prefix /opt/java --channel conda-forge openjdk=25 \
  && micromamba clean --all --force-pkgs-dirs --yes \
  && useradd --uid 1000 appuser \
  && install -d -o appuser /opt/kafka/config /etc/kafka/docker /mnt/shared/config /var/lib/kafka/data \
  && touch /etc/kafka/docker/server.properties
COPY jars /opt/kafka/libs
COPY kafka-run /etc/kafka/docker/run
ENV PATH=/opt/java/bin:$PATH
USER appuser
VOLUME /var/lib/kafka/data
CMD ["/etc/kafka/docker/run"]
