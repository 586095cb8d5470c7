package org.howdah.agent.tuning;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.map.MultithreadedMapper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IndependenceTest {
    static class Plain extends Mapper<Object, Text, Text, IntWritable> {
        private static final IntWritable ONE = new IntWritable(1);
        private static final Pattern SPACE = Pattern.compile(" ");

        @Override
        protected void map(Object key, Text line, Context context) throws IOException, InterruptedException {
            for (String word : SPACE.split(line.toString())) {
                context.write(new Text(word), ONE);
            }
        }
    }

    static class Counts extends Plain {
        static int seen;
    }

    static class Remembers extends Plain {
        static final List<String> SEEN = new ArrayList<>();
    }

    static class ChangesAConstant extends Plain {
        static final IntWritable LAST = new IntWritable();

        void note() {
            LAST.set(2);
        }
    }

    static class AsksAHelper extends Plain {
        int seen() {
            return Counts.seen;
        }
    }

    static class ReadsAProperty extends Plain {
        Function<String, String> property() {
            return System::getProperty;
        }
    }

    static class WritesAFile extends Plain {
        boolean write() throws IOException {
            return new File("side").createNewFile();
        }
    }

    @Test
    void aMapperThatOnlyEmitsIsIndependent() {
        assertTrue(holdsFor(Plain.class));
    }

    @ParameterizedTest
    @ValueSource(
            classes = {
                Counts.class,
                Remembers.class,
                ChangesAConstant.class,
                AsksAHelper.class,
                ReadsAProperty.class,
                WritesAFile.class,
                MultithreadedMapper.class
            })
    void anyOtherStateOrEffectCountsAgainstIt(Class<?> mapper) {
        assertFalse(holdsFor(mapper));
    }

    private static boolean holdsFor(Class<?> type) {
        return new Independence(type.getClassLoader()).holdsFor(Collections.singleton(type.getName()));
    }
}
