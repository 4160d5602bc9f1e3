package rempi.codec.encoding;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdException;
import com.github.luben.zstd.util.Native;
import rempi.codec.event.DamageException;

/** The only class that names zstd, so that its native library is loaded only when it is used. */
final class ZstdFrames {
  /** zstd's own default. Higher levels cannot keep up with a rank that does nothing but receive. */
  private static final int LEVEL = 3;

  private ZstdFrames() {}

  /**
   * Loads the library, which is unpacked into the temporary folder. That fails where the folder is
   * full or allows no programs, and late in a JVM's shutdown. A recording must not be lost over it.
   */
  static boolean isAvailable() {
    try {
      Native.load();
      return true;
    } catch (LinkageError | IllegalStateException e) {
      return false;
    }
  }

  static byte[] compress(byte[] content) {
    return Zstd.compress(content, LEVEL);
  }

  /** The content of a frame, which is damaged if it claims more than {@code maxSize} bytes. */
  static byte[] decompress(byte[] bytes, int offset, int length, int maxSize) {
    try {
      long size = length == 0 ? -1 : Zstd.getFrameContentSize(bytes, offset, length);
      if (size < 0 || size > maxSize) {
        throw new DamageException("a zstd frame does not have the size of its rows");
      }
      byte[] content = new byte[(int) size];
      if (Zstd.decompressByteArray(content, 0, content.length, bytes, offset, length) != size) {
        throw new DamageException("a zstd frame is shorter than it says");
      }
      return content;
    } catch (ZstdException e) {
      throw new DamageException("a zstd frame is damaged: " + e.getMessage());
    }
  }
}
