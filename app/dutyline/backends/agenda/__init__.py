"""The practice's agenda. Calls read a mirror of it and stage their changes; only the bridge touches the real one."""
