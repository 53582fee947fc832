"""The sizes that the code which builds the model and the code which runs it must agree on."""

RATE = 16000
BANDS = 128
STEP = 160  # samples from one feature vector to the next
FRAME_SECONDS = 8 * STEP / RATE
MAX_FRAMES = 400  # the reach of the encoder's position tables

PREDICTOR_LAYERS = 2
PREDICTOR_WIDTH = 640
BLANK = 8192
