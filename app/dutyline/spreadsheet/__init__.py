"""CSV and xlsx files as offices export them. A mistake names the file, row and column, and never quotes a cell."""

from dutyline.spreadsheet.cell import Cell, fold
from dutyline.spreadsheet.dates import read_dates
from dutyline.spreadsheet.phones import read_phones
from dutyline.spreadsheet.table import Column, Row, read_rows

__all__ = ["Cell", "Column", "Row", "fold", "read_dates", "read_phones", "read_rows"]
