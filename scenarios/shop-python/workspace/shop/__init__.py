"""A small shop, in four layers: api, services, repositories and domain."""
