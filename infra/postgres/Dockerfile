# The files are copied, not mounted, so that the server can read them whatever their mode is in the checkout.
FROM postgres:18
COPY --chown=postgres:0 entrypoint.sh pg_hba.conf postgresql.conf provision.sql /etc/backstitch/
USER postgres
ENTRYPOINT ["bash", "/etc/backstitch/entrypoint.sh"]
CMD ["postgres"]
