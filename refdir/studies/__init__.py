"""Measurements that combine a model, a direction and a suite."""
