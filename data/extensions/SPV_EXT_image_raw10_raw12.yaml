format: 2
spirv_extension: SPV_EXT_image_raw10_raw12
about: The image channel types of 10 and 12 raw bits.
requirements:
- {what: the channel type UnsignedIntRaw10EXT, of: ImageChannelDataType.UnsignedIntRaw10EXT, extension: SPV_EXT_image_raw10_raw12}
- {what: the channel type UnsignedIntRaw12EXT, of: ImageChannelDataType.UnsignedIntRaw12EXT, extension: SPV_EXT_image_raw10_raw12}
