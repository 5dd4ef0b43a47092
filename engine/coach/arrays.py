"""Names for the coach's arrays.

The site's build compiles from annotations alone, so a compiled function that Python calls must say
how many dimensions each array has. It is one unless the name says otherwise.
"""

from typing import Annotated

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Ints2D = Annotated[Ints, 2]
Ints3D = Annotated[Ints, 3]
Floats3D = Annotated[Floats, 3]
