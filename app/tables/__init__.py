"""The table: whole games, alone or with family, the daily deal, and the review afterwards."""
