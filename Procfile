web: driftbot serve --host 0.0.0.0
worker: driftbot worker
