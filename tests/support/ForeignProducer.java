import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.StringSerializer;

/** Writes notes with Apache's own client. Arguments: the broker, the topic, and then CODEC:COUNT for each batch. */
public class ForeignProducer {
  public static void main(String[] args) {
    for (int arg = 2; arg < args.length; arg++) {
      String codec = args[arg].split(":")[0];
      int count = Integer.parseInt(args[arg].split(":")[1]);
      Map<String, Object> config = Map.of(
          "bootstrap.servers", args[0], "compression.type", codec, "linger.ms", 60_000, "batch.size", 8_000_000);
      try (var producer = new KafkaProducer<>(config, new StringSerializer(), new StringSerializer())) {
        for (int index = 0; index < count; index++) {
          String id = codec + " " + index;
          var record = new ProducerRecord<String, String>(args[1], "{\"text\":\"" + id + "\"}");
          Map.of("ce_specversion", "1.0", "ce_id", id, "ce_source", "java", "ce_type", "note")
              .forEach((name, value) -> record.headers().add(name, value.getBytes(UTF_8)));
          producer.send(record);
        }
      }
    }
  }
}
