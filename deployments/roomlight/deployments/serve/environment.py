"""The variables that every Ray process needs, on one machine and on a cluster. Ray reads them on import."""

RAY_ENVIRONMENT = {
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_SERVE_USE_GRPC_BY_DEFAULT": "1",
    "RAY_SERVE_PROXY_USE_GRPC": "1",
    # One event loop in each process takes a third off every hop.
    "RAY_SERVE_RUN_USER_CODE_IN_SEPARATE_THREAD": "0",
    "RAY_SERVE_RUN_ROUTER_IN_SEPARATE_LOOP": "0",
    "RAY_SERVE_FREEZE_GC_ON_STARTUP": "1",
    "RAY_SERVE_ENABLE_TASK_EVENTS": "0",
    "RAY_SERVE_REPLICA_GRPC_MAX_MESSAGE_LENGTH": "83886080",  # above the largest body
    "RAY_SERVE_HTTP_PROXY_CALLBACK_IMPORT_PATH": "roomlight.deployments.serve.edge.middleware",
    "RAY_worker_niceness": "0",  # At the default of 15, any other busy process starves the server.
    "RAY_SERVE_AUTOSCALING_METRIC_RECORD_INTERVAL_FACTOR": "0.02",  # 50 samples of each queue, not 5
    "RAY_SERVE_PROXY_READY_CHECK_TIMEOUT_S": "20",  # On a busy machine, three tries of 5 s are too few.
    # At ten times a second, these two keep a tenth of a core busy in an idle server.
    "RAY_SERVE_CONTROL_LOOP_INTERVAL_S": "0.4",
    "RAY_SERVE_METRICS_EXPORT_INTERVAL_MS": "2000",
    "RAY_ROTATION_MAX_BYTES": "10485760",  # Ray's log files would grow to 3 GB each.
    "RAY_ROTATION_BACKUP_COUNT": "1",
    "RAY_ACCEL_ENV_VAR_OVERRIDE_ON_ZERO": "1",  # A replica that books no GPU sees none.
    # glibc reuses freed blocks up to these sizes. Otherwise every page of each large body is faulted in again.
    "MALLOC_MMAP_THRESHOLD_": "31457280",
    "MALLOC_TRIM_THRESHOLD_": "62914560",
    "PYTHONWARNINGS": "ignore::DeprecationWarning",  # Ray's own controller uses calls that it deprecates.
}
