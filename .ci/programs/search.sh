from_apt searx-run searx
from_conda meilisearch meilisearch meilisearch
