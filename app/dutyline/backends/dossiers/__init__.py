"""Each customer's consignments, and which of them a caller means."""

from dutyline.backends.dossiers.consignment_file import CMR_PATTERN, read_consignments
from dutyline.backends.dossiers.customer_file import read_customers
from dutyline.backends.dossiers.matching import Dossier, Found, find

__all__ = ["CMR_PATTERN", "Dossier", "Found", "find", "read_consignments", "read_customers"]
