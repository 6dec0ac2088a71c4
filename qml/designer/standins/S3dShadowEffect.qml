S3dLayerEffect {}
