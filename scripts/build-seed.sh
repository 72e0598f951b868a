#!/usr/bin/env bash
# Builds seed/ from the corpus and the two word lists that seed/README.md credits. Further arguments go to `build`.
#   npm run seed -- CORPUS_FOLDER THESAURUS.tsv.xz [OPTION...]
set -euo pipefail
corpus=${1:?the corpus folder} thesaurus=${2:?the thesaurus}
shift 2
lists=$(mktemp -d)
trap 'rm -r "$lists"' EXIT

xz -dc "$thesaurus" | grep -F /physical_entity.n.01 | cut -f1 >"$lists/concrete.txt"
node scripts/juman-antonyms.js >"$lists/antonyms.tsv"

# Three quarters of the corpus is old or fantastic prose. The other light sources harp on hotels, misdeeds or photos.
node dist/cli/main.js build "$corpus"/*.txt.xz --out seed --no-examples --memory 2GB \
  --concrete "$lists/concrete.txt" --antonyms "$lists/antonyms.tsv" \
  --weight 'aozora-*=0.3' --weight 'scp-jp-tales=0.5' --weight 'scp-jp-reports=0.2' \
  --weight 'wikipedia-kyoto=0.4' --weight 'asdc=0.2' --weight 'commonsense-morality=0.5' --weight 'jglue-captions=0.3' --weight 'jsick=0.1' \
  "$@"
