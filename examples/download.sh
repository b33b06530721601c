#!/bin/sh
# Fetches a cohort's matrices and a run's edges into the current folder.
#
#   export COMMISSURE_SERVER=http://127.0.0.1:4747 COMMISSURE_TOKEN=...
#   sh download.sh COHORT RUN_ID
#
# COHORT is the cohort's id, or its name as it would stand in a URL.
set -eu

# The token goes through standard input, where other users of the machine cannot see it.
fetch() {
  echo "Authorization: Bearer $COMMISSURE_TOKEN" |
    curl --fail --silent --show-error --header @- --remote-name "$COMMISSURE_SERVER/download/$1"
}

fetch "cohorts/$1/matrices.npz"
fetch "cohorts/$1/participants.tsv"
fetch "runs/$2/tables/edges.tsv"
