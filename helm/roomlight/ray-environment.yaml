# As in roomlight.deployments.ray_environment.
RAY_USAGE_STATS_ENABLED: "0"
RAY_SERVE_USE_GRPC_BY_DEFAULT: "1"
RAY_SERVE_PROXY_USE_GRPC: "1"
RAY_SERVE_HTTP_PROXY_CALLBACK_IMPORT_PATH: roomlight.deployments.edge.middleware
RAY_worker_niceness: "0"
RAY_SERVE_AUTOSCALING_METRIC_RECORD_INTERVAL_FACTOR: "0.02"
RAY_ROTATION_MAX_BYTES: "10485760"
RAY_ROTATION_BACKUP_COUNT: "1"
PYTHONWARNINGS: ignore::DeprecationWarning

# A head would still report that its reports are off.
RAY_USAGE_STATS_REPORT_URL: ""
