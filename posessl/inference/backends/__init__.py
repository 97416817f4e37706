"""The runtimes that execute a model. `base` defines their interface, and `loading.open_backend` selects one."""
