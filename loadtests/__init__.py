"""Load tests with Locust. README.md describes them. Importing Locust patches the whole process for gevent."""
