"""Questions, marking and records. The modules at this level are the dashboards built on them.

It may import the engine and the widgets. No folder here imports a dashboard.
"""
