"""CSV and xlsx files as offices export them. A mistake names the file, row and column, and never quotes a cell."""

from dutyline.spreadsheet.cell import Cell
from dutyline.spreadsheet.dates import read_dates
from dutyline.spreadsheet.phones import read_phones
from dutyline.spreadsheet.table import Column, Row, read_rows
from dutyline.spreadsheet.words import read_key, read_language

__all__ = ["Cell", "Column", "Row", "read_dates", "read_key", "read_language", "read_phones", "read_rows"]
