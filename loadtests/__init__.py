"""Load tests with Locust. docs/load-tests.md describes them. Importing Locust patches the whole process for gevent."""
