#!/bin/sh
#SBATCH --job-name=commissure
#SBATCH --array=1-8
#SBATCH --cpus-per-task=8
#SBATCH --mem=16G
#SBATCH --time=04:00:00
#SBATCH --signal=B:TERM@300
#SBATCH --requeue

# Usage: sbatch deploy/workers.sbatch ~/commissure.env
# That file, readable by you alone, sets COMMISSURE_SERVER, COMMISSURE_TOKEN and COMMISSURE_QUEUE_URL.
set -ae
. "$1"

# The worker takes its thread count from SLURM_CPUS_PER_TASK. With `exec`, Slurm's warning five minutes
# before the time limit reaches it, and it finishes its chunks.
exec commissure worker --exit-when-idle "${IDLE_SECONDS:-300}"
