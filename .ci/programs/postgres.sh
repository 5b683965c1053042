from_conda postgres pg_ctl postgresql pgvector
