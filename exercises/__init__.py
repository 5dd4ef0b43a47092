"""Questions, marking and the dashboards built on them."""
