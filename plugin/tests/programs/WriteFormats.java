import java.io.DataInput;
import java.io.DataOutput;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import org.apache.avro.Schema;
import org.apache.avro.SchemaBuilder;
import org.apache.avro.file.CodecFactory;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.generic.GenericRecordBuilder;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.MapFile;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.io.compress.DefaultCodec;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;

/** Writes the same rows, a number and a name, in each format, into the folder "formats". */
public class WriteFormats {
    private static final int ROWS = 120_000;

    /** It has no toString. */
    public static class Named implements Writable {
        private String name;

        @Override
        public void write(DataOutput out) throws IOException {
            out.writeUTF(name);
        }

        @Override
        public void readFields(DataInput in) throws IOException {
            name = in.readUTF();
        }
    }

    public static void main(String[] arguments) throws IOException {
        Configuration conf = new Configuration();
        for (String extension : new String[] {"gz", "bz2", "deflate", "snappy", "lz4"}) {
            Path file = new Path("formats/rows." + extension);
            try (OutputStream out = new CompressionCodecFactory(conf)
                    .getCodec(file)
                    .createOutputStream(FileSystem.get(conf).create(file))) {
                for (int row = 0; row < ROWS; row++) {
                    out.write((row + "\t" + name(row) + "\n").getBytes(StandardCharsets.UTF_8));
                }
            }
        }
        writeHadoopFiles(conf);
        writeAvro();
        writeParquet();
    }

    private static void writeHadoopFiles(Configuration conf) throws IOException {
        try (SequenceFile.Writer own = SequenceFile.createWriter(
                        conf,
                        SequenceFile.Writer.file(new Path("formats/own.seq")),
                        SequenceFile.Writer.keyClass(IntWritable.class),
                        SequenceFile.Writer.valueClass(Named.class),
                        SequenceFile.Writer.compression(SequenceFile.CompressionType.NONE));
                MapFile.Writer map = new MapFile.Writer(
                        conf,
                        new Path("formats/map"),
                        MapFile.Writer.keyClass(IntWritable.class),
                        MapFile.Writer.valueClass(Text.class),
                        MapFile.Writer.compression(SequenceFile.CompressionType.BLOCK, new DefaultCodec()))) {
            Named value = new Named();
            for (int row = 0; row < ROWS; row++) {
                value.name = name(row);
                own.append(new IntWritable(row), value);
                map.append(new IntWritable(row), new Text(name(row)));
            }
        }
    }

    private static void writeAvro() throws IOException {
        Schema schema = SchemaBuilder.record("Row")
                .fields()
                .requiredInt("number")
                .requiredString("name")
                .endRecord();
        try (DataFileWriter<GenericRecord> out = new DataFileWriter<>(new GenericDatumWriter<>())) {
            out.setCodec(CodecFactory.snappyCodec()).create(schema, new File("formats/rows.avro"));
            for (int row = 0; row < ROWS; row++) {
                out.append(new GenericRecordBuilder(schema)
                        .set("number", row)
                        .set("name", name(row))
                        .build());
            }
        }
    }

    private static void writeParquet() throws IOException {
        MessageType schema = MessageTypeParser.parseMessageType(
                "message row { required int32 number; optional binary name (STRING); }");
        try (ParquetWriter<Group> out = ExampleParquetWriter.builder(new Path("formats/rows.parquet"))
                .withType(schema)
                .withRowGroupSize(1L << 19)
                .withCompressionCodec(CompressionCodecName.SNAPPY)
                .build()) {
            for (int row = 0; row < ROWS; row++) {
                out.write(new SimpleGroup(schema).append("number", row).append("name", name(row)));
            }
        }
    }

    private static String name(int row) {
        return "苹果 " + Integer.toHexString(row * 0x9E3779B1);
    }
}
