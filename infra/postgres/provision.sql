-- Under Compose: gives the service :name a role and a database that no other role can connect to.
-- It runs at every start, so each statement is idempotent.
\getenv password ROLE_PASSWORD
SELECT format('CREATE ROLE %I', :'name') WHERE NOT EXISTS (SELECT FROM pg_roles WHERE rolname = :'name') \gexec
-- `prisma migrate dev` needs CREATEDB for its shadow database.
ALTER ROLE :"name" LOGIN CREATEDB PASSWORD :'password';
SELECT format('CREATE DATABASE %1$I OWNER %1$I', :'name')
  WHERE NOT EXISTS (SELECT FROM pg_database WHERE datname = :'name') \gexec
REVOKE ALL ON DATABASE :"name" FROM PUBLIC;
