#!/usr/bin/env bash
# usage: sbatch --array=0-7 tournament.sbatch DIR --seed N --matches N FLAG...
# Each task of the array plays one shard of a tournament into DIR, which all nodes must share. The flags go to
# slime-match. Submitting the same command again plays only what is missing. Then run: slime-match rate DIR/*.jsonl
#SBATCH --job-name=slime-tournament
#SBATCH --cpus-per-task=1
#SBATCH --requeue
set -euo pipefail

if (($# < 2)) || [[ ! -v SLURM_ARRAY_TASK_ID || $1 == -* ]]; then
  echo "usage: sbatch --array=0-7 tournament.sbatch DIR --seed N --matches N FLAG..." >&2
  exit 2
fi
shard=$SLURM_ARRAY_TASK_ID
shards=${SLURM_ARRAY_TASK_COUNT:?}
first=${SLURM_ARRAY_TASK_MIN:?}
if ((first > 1 || ${SLURM_ARRAY_TASK_MAX:?} != first + shards - 1)); then
  echo "The array must count from 0 or 1, without gaps. To finish a tournament, submit its whole array again." >&2
  exit 2
fi

folder=$1
shift
mkdir -p "$folder"
exec slime-match "$@" --shard "$shard/$shards" --jobs "${SLURM_CPUS_PER_TASK:-1}" \
  --results "$folder/shard-$shard-of-$shards.jsonl" --logs "$folder/logs-$shard-of-$shards"
