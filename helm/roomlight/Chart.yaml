apiVersion: v2
name: roomlight
description: HDR lighting estimation for AR, as a KubeRay RayService
type: application
version: 0.3.0
appVersion: 0.3.0
kubeVersion: ">=1.31.0-0"
